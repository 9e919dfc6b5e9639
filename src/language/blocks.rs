//! Which block of a source each position lies in, to tell a method from a free function and from a local one.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum BlockStyle {
    Braces,
    Indentation,
}

pub(super) type BlockId = usize;

/// The block that is the whole file.
pub(super) const TOP_LEVEL: BlockId = 0;

pub(super) struct Blocks {
    /// The offsets, ascending, at which the innermost block changes.
    changes: Vec<(usize, BlockId)>,
    parents: Vec<BlockId>,
}

impl Blocks {
    /// `code` has its comments and strings blanked.
    pub(super) fn find(code: &str, style: BlockStyle) -> Blocks {
        let mut blocks = Blocks { changes: vec![(0, TOP_LEVEL)], parents: vec![TOP_LEVEL] };
        match style {
            BlockStyle::Braces => blocks.follow_braces(code),
            BlockStyle::Indentation => blocks.follow_indentation(code),
        }
        blocks
    }

    pub(super) fn at(&self, offset: usize) -> BlockId {
        self.changes[self.changes.partition_point(|&(start, _)| start <= offset) - 1].1
    }

    pub(super) fn parent(&self, block: BlockId) -> BlockId {
        self.parents[block]
    }

    fn open(&mut self, parent: BlockId) -> BlockId {
        self.parents.push(parent);
        self.parents.len() - 1
    }

    fn follow_braces(&mut self, code: &str) {
        let mut current = TOP_LEVEL;
        for (offset, brace) in code.match_indices(['{', '}']) {
            current = if brace == "{" { self.open(current) } else { self.parent(current) };
            self.changes.push((offset + 1, current));
        }
    }

    fn follow_indentation(&mut self, code: &str) {
        let mut current = TOP_LEVEL;
        let mut indents = Vec::new();
        let mut open_brackets = 0_usize;
        let mut offset = 0;
        for line in code.split_inclusive('\n') {
            // The indentation of a line that continues a bracket means nothing.
            if open_brackets == 0 && !line.trim().is_empty() {
                let indent = line.len() - line.trim_start().len();
                while indents.pop_if(|open| indent < *open).is_some() {
                    current = self.parent(current);
                }
                if indent > indents.last().copied().unwrap_or(0) {
                    indents.push(indent);
                    current = self.open(current);
                }
                self.changes.push((offset, current));
            }
            open_brackets += line.matches(['(', '[', '{']).count();
            open_brackets = open_brackets.saturating_sub(line.matches([')', ']', '}']).count());
            offset += line.len();
        }
    }
}
