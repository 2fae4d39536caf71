# Cross-compiles for 64-bit ARM with Debian's GCC. The caller names the folder of ARM libraries in CMAKE_SYSROOT.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
# GCC would note each structure that its releases before 10 passed in another way.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
