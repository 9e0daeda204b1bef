#include "core/file_lock.hpp"

#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

namespace fewest {

Lock lock_file(int descriptor, const std::string& path) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) return errno == EWOULDBLOCK ? Lock::taken : Lock::unavailable;
    struct stat opened{};
    struct stat named{};
    const bool same = fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
                      opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
    return same ? Lock::held : Lock::taken;
}

}  // namespace fewest
