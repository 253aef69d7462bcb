use super::rules::Adjacency;
use crate::search::analysis::{Analysis, Scale};

impl Analysis for Adjacency {
    const SCALE: Scale = Scale::Margin { clear_lead: 800 };
}
