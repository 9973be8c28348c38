//! The whole path from draw calls to the glass of a virtual panel.

mod art;
mod damage;
mod game_loop;
mod in_ram;
mod naive;
mod own_bus;
mod pictures;
mod random_frames;
mod rig;
mod steps;
mod textures;
mod y_sort;
