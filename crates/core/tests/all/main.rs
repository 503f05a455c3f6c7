mod forms;
mod random;
mod reading;
mod solvers;
