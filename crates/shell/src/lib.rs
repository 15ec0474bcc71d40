//! A shell, a file system and utilities whose processes are plain data.
