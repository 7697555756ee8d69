//! Running totals of weights (a Fenwick tree), so that a pick or a removal takes log n steps.

#[derive(Clone, Debug)]
pub struct Sums {
    /// Node `i`, counted from 1, holds the sum of the `lowest_bit(i)` weights that end at `i`.
    nodes: Vec<u128>,
    total: u128,
}

fn lowest_bit(node: usize) -> usize {
    node & node.wrapping_neg()
}

impl Sums {
    pub fn new(weights: impl Iterator<Item = u128>) -> Self {
        let mut nodes: Vec<_> = std::iter::once(0).chain(weights).collect();
        let total = nodes.iter().sum();
        for node in 1..nodes.len() {
            let sum = nodes[node];
            if let Some(parent) = nodes.get_mut(node + lowest_bit(node)) {
                *parent += sum;
            }
        }
        Self { nodes, total }
    }

    pub fn total(&self) -> u128 {
        self.total
    }

    pub fn subtract(&mut self, index: usize, weight: u128) {
        self.total -= weight;
        let mut node = index + 1;
        while let Some(sum) = self.nodes.get_mut(node) {
            *sum -= weight;
            node += lowest_bit(node);
        }
    }

    /// The first index whose running total is above `point`.
    pub fn find(&self, mut point: u128) -> usize {
        let mut passed = 0;
        for bit in (0..=self.nodes.len().ilog2()).rev() {
            if let Some(&sum) = self
                .nodes
                .get(passed + (1 << bit))
                .filter(|&&sum| sum <= point)
            {
                point -= sum;
                passed += 1 << bit;
            }
        }
        passed
    }
}
