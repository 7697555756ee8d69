//! A simulation as a study: how long rounds last, and who wins them.

#[cfg(test)]
mod paper;
#[cfg(test)]
mod tests;

use super::{Control, Finding, Impossible, Simulation, Study, simulate};

impl Study for Simulation {
    fn check(&self) -> Result<(), Impossible> {
        Simulation::check(self)
    }

    fn work(&self) -> u64 {
        self.rounds
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        Ok(Finding::Lengths(simulate(self, threads, control)?.into()))
    }
}
