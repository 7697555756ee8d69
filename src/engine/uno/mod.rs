//! engine/uno
