//! Clock-by-clock cipher models, for teaching and checking.
