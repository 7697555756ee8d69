//! Lists of every kind, and the right reading of each.
