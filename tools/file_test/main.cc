#include "wick/tools/file_test/file_test.h"

int main(int argc, char** argv) { return wick::fileTestMain(argc, argv); }
