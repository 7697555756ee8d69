//! The stand-in, tried over real HTTP and WebSockets.
