#include "wick/tools/driver/driver.h"

int main(int argc, char** argv) { return wick::driverMain(argc, argv); }
