//! Physics, through its public interface. Distances are checked in floating point.

mod characters;
mod lifts;
mod placed_inside;
mod queries;
mod rigid;
mod seams;
mod sensors;
mod slid;
mod support;
mod tunnelling;
