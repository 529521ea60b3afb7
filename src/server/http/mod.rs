//! From requests to responses.

mod access;
mod badge;
mod body;
mod causes;
mod dashboard;
mod delivery;
mod evaluate;
mod events;
mod history;
mod listener;
mod params;
mod permits;
mod reads;
mod refusal;
mod routes;
mod senders;
mod site;
mod status;
mod tls;
mod tokens;
mod views;
mod writes;

pub use access::{Access, is_local};
pub use badge::Badges;
pub use listener::listen;
pub use routes::{FAILED, router};
pub use site::Site;
