mod brute_force;
mod forgeries;
mod notation;
mod prove;
mod records;
mod table;

munchhausen_testing::command_of!(crate::FAMILY);
