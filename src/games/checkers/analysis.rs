use super::rules::Checkers;
use crate::search::analysis::{Analysis, Scale};

impl Analysis for Checkers {
    const SCALE: Scale = Scale::Hundredths { clear_lead: 100 };
}
