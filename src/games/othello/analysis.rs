use super::rules::Othello;
use crate::search::analysis::{Analysis, Scale};

impl Analysis for Othello {
    const SCALE: Scale = Scale::Margin { clear_lead: 1200 };
}
