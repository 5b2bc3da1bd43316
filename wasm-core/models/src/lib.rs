//! Clock-by-clock cipher models, for teaching and checking.
//!
//! A shift-register cipher is a [`Design`]: data that reads like its specification. A [`Machine`]
//! clocks any design, a [`Stream`] encrypts with it, and a [`Run`] opens it at any clock.

/// Declares types that are compared and copied freely, and that cross into TypeScript.
macro_rules! plain_data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

pub mod aes;
pub mod lessons;
pub mod random;

mod authenticator;
mod catalog;
mod describe;
mod design;
mod diffusion;
mod engine;
mod error;
mod form;
mod frame;
mod keystream;
mod phase;
mod run;
mod stream;
mod unroll;

pub use authenticator::{Authenticator, TAG_BYTES, der_length};
pub use catalog::{IDS, design, design_in};
pub use design::{BitOrder, Design, Feed, Function, Register, Role, Shift, Signal, Source, Term, Window};
pub use diffusion::{Diffusion, diffusion};
pub use engine::{Lanes, Machine};
pub use error::Error;
pub use form::Form;
pub use frame::{Action, BLANK, Frame, Outline};
pub use keystream::Keystream;
pub use phase::{Length, Phase, PhaseKind, PhaseText, StartUp};
pub use run::{Inputs, MAX_DATA_BYTES, Run, Span};
pub use stream::Stream;
pub use unroll::{MAX_WIDTH, Origin};
