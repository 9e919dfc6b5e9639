//! The partial placements that wait at one row, stored so that a vector of them loads at once.

use fearless_simd::prelude::*;

/// The most states that one sweep takes: enough to hide its set-up, few enough for the first-level cache.
pub const BATCH: usize = 512;
/// A stack holds less than a batch when it is given at most another.
const CAPACITY: usize = 2 * BATCH;
/// The lanes of the widest vector. Whole vectors are stored, so a store may pass the top by this much.
const MAX_LANES: usize = 32;
/// The lanes of a 128-bit block, the reach of a byte shuffle.
const BLOCK_LANES: usize = 8;

/// A partial placement in each lane, as column masks for the row that is next to fill.
#[derive(Clone, Copy)]
pub struct States<S: Simd> {
    /// Columns without a queen.
    pub free: S::u16s,
    /// Squares attacked along diagonals that run towards higher columns.
    pub rising: S::u16s,
    /// Squares attacked along diagonals that run towards lower columns.
    pub falling: S::u16s,
    /// Safe squares that have not been tried yet.
    pub untried: S::u16s,
}

/// One array for each field of [`States`], each starting on a cache line.
#[repr(C, align(64))]
pub struct Stack {
    fields: [[u16; CAPACITY + MAX_LANES]; 4],
    pub len: usize,
}

impl Stack {
    pub fn new() -> Self {
        Self { fields: [[0; _]; _], len: 0 }
    }

    /// Makes this stack hold only the state with no queens.
    pub fn start(&mut self, free: u16, untried: u16) {
        for (field, value) in self.fields.iter_mut().zip([free, 0, 0, untried]) {
            field[0] = value;
        }
        self.len = 1;
    }

    /// Zeroes a vector above the top. Zero states have no children, so a last, partial vector needs no special care.
    #[inline(always)]
    pub fn pad(&mut self) {
        for field in &mut self.fields {
            field[self.len..][..MAX_LANES].fill(0);
        }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, at: usize) -> States<S> {
        let lanes = span(at, S::u16s::LEN);
        let [free, rising, falling, untried] = &self.fields;
        States {
            free: S::u16s::from_slice(simd, &free[lanes.clone()]),
            rising: S::u16s::from_slice(simd, &rising[lanes.clone()]),
            falling: S::u16s::from_slice(simd, &falling[lanes.clone()]),
            untried: S::u16s::from_slice(simd, &untried[lanes]),
        }
    }

    /// Writes the states that `keep` selects side by side from `at`, and returns where they end. The rest of a
    /// vector's length from `at` is overwritten with junk.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, simd: S, mut at: usize, states: States<S>, keep: S::mask16s) -> usize {
        let vectors = [states.free, states.rising, states.falling, states.untried];
        let kept = keep.to_bitmask();
        if S::u16s::LEN == MAX_LANES {
            // One compress and four shuffles cost less than four compresses.
            let shuffle = S::u8s::from_fn(simd, |byte| byte as u8).bitcast::<S::u16s>().compress(keep).to_bytes();
            for (field, vector) in self.fields.iter_mut().zip(vectors) {
                vector.swizzle_dyn(shuffle).store_slice(&mut field[span(at, MAX_LANES)]);
            }
            return at + kept.count_ones() as usize;
        }
        // Only AVX-512 compresses in hardware. Elsewhere it is quicker to pack and store each block by itself.
        let blocks = S::u16s::LEN / BLOCK_LANES;
        let kept = kept.to_le_bytes();
        let mut shuffle = S::u8s::splat(simd, 0);
        for block in 0..blocks {
            shuffle.as_mut_slice()[16 * block..][..16].copy_from_slice(&PACKING_SHUFFLES[usize::from(kept[block])]);
        }
        for (block, lanes) in kept[..blocks].iter().enumerate() {
            for (field, vector) in self.fields.iter_mut().zip(vectors) {
                let packed = vector.swizzle_dyn_within_blocks(shuffle);
                field[span(at, BLOCK_LANES)].copy_from_slice(&packed.as_slice()[BLOCK_LANES * block..][..BLOCK_LANES]);
            }
            at += lanes.count_ones() as usize;
        }
        at
    }
}

/// `at` is always below the capacity. The remainder proves it to the compiler, which drops the bounds checks.
#[inline(always)]
fn span(at: usize, lanes: usize) -> std::ops::Range<usize> {
    debug_assert!(at < CAPACITY);
    at % CAPACITY..at % CAPACITY + lanes
}

/// For each set of lanes in a block, the byte shuffle that moves them to its front.
static PACKING_SHUFFLES: [[u8; 16]; 1 << BLOCK_LANES] = {
    let mut shuffles = [[0; _]; 1 << BLOCK_LANES];
    let mut set = 0;
    while set < shuffles.len() {
        let (mut lanes, mut byte) = (set, 0);
        while lanes != 0 {
            let source = 2 * lanes.trailing_zeros() as u8;
            shuffles[set][byte] = source;
            shuffles[set][byte + 1] = source + 1;
            lanes &= lanes - 1;
            byte += 2;
        }
        set += 1;
    }
    shuffles
};
