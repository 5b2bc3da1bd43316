//! Fast encryption and decryption.
