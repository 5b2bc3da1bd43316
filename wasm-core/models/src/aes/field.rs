//! Bytes as elements of GF(2⁸), and the S-box that is built from them (FIPS 197, sections 4 and 5.1.1).

/// Multiplies by {02}: a left shift, with {1b} added when a bit falls off the top.
pub const fn double(byte: u8) -> u8 {
    (byte << 1) ^ ((byte >> 7) * 0x1b)
}

/// The sum of the doublings of `byte` that the bits of `factor` pick.
pub const fn multiply(mut byte: u8, mut factor: u8) -> u8 {
    let mut product = 0;
    while factor != 0 {
        product ^= byte * (factor & 1);
        byte = double(byte);
        factor >>= 1;
    }
    product
}

/// The byte whose product with this one is {01}; {00} stands for its own.
pub const fn reciprocal(byte: u8) -> u8 {
    // The 255 other bytes form a group, so the reciprocal is the 254th power: 2 + 4 + … + 128.
    let (mut power, mut square, mut i) = (1, byte, 0);
    while i < 7 {
        square = multiply(square, square);
        power = multiply(power, square);
        i += 1;
    }
    power
}

const fn affine(b: u8) -> u8 {
    b ^ b.rotate_left(1) ^ b.rotate_left(2) ^ b.rotate_left(3) ^ b.rotate_left(4) ^ 0x63
}

const TABLES: [[u8; 256]; 3] = {
    let mut tables = [[0; 256]; 3];
    let mut byte = 0;
    while byte < 256 {
        let reciprocal = reciprocal(byte as u8);
        tables[0][byte] = reciprocal;
        tables[1][byte] = affine(reciprocal);
        tables[2][affine(reciprocal) as usize] = byte as u8;
        byte += 1;
    }
    tables
};

pub static RECIPROCALS: [u8; 256] = TABLES[0];
pub static SBOX: [u8; 256] = TABLES[1];
pub static INVERSE_SBOX: [u8; 256] = TABLES[2];
