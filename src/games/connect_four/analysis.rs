use super::rules::ConnectFour;
use crate::search::analysis::{Analysis, Scale};

impl Analysis for ConnectFour {
    const SCALE: Scale = Scale::Result { clear_lead: 400 };
}
