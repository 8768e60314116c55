pub fn hard_drop(piece: Vec<u8>, x: usize, y: usize, well: Vec<u8>) -> usize {
    // A mask cannot be swept, so it goes one row at a time.
    let mut fall = 0;
    while fits(&piece, x, y + fall + 1, &well) {
        fall += 1;
    }
    fall
}

fn fits(piece: &[u8], x: usize, y: usize, well: &[u8]) -> bool {
    for index in 0..piece.len() {
        // The floor is solid all the way across.
        let ground = if y + index < well.len() {
            well[y + index]
        } else {
            0b1111_1111
        };
        if ground & (piece[index] >> x) != 0 {
            return false;
        }
    }
    true
}
