// The program at the head of the AppImage. It makes the SquashFS that follows it appear in a
// temporary folder, and becomes the AppRun in there. It needs only the C library: FUSE is linked
// in, and where the system lets nobody mount, the files are unpacked instead.
#include <elf.h>
#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <tuple>

extern "C" {
#include <squashfuse/squashfuse.h>

/// The main function of the program squashfuse_ll.
int squashfuse_main(int argc, char** argv);
}

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// As a shell has it for a program that cannot be started.
constexpr int kCannotStart = 127;

struct Image {
    std::string path;
    std::size_t offset = 0;
};

[[noreturn]] void giveUp(const std::string& reason) {
    std::fprintf(stderr, "Sotto cannot start: %s\n", reason.c_str());
    std::exit(kCannotStart);
}

/// The files begin after the section headers, which the linker puts last.
Image findImage() {
    std::error_code error;
    const std::string path = fs::read_symlink("/proc/self/exe", error);
    Elf64_Ehdr header{};
    if (!std::ifstream(path).read(reinterpret_cast<char*>(&header), sizeof header))
        giveUp("the AppImage cannot read itself through /proc.");
    return {path, header.e_shoff + std::size_t{header.e_shentsize} * header.e_shnum};
}

bool unpackFile(sqfs& files, sqfs_inode& inode, const fs::path& target) {
    std::ofstream out(target, std::ios::binary);
    static std::array<char, 128 * 1024> block;
    for (sqfs_off_t at = 0; at < static_cast<sqfs_off_t>(inode.xtra.reg.file_size);) {
        sqfs_off_t size = block.size();
        if (sqfs_read_range(&files, &inode, at, &size, block.data()) != SQFS_OK || size == 0)
            return false;
        out.write(block.data(), size);
        at += size;
    }
    out.close();
    return out && chmod(target.c_str(), inode.base.mode & ACCESSPERMS) == 0;
}

bool unpackEntry(sqfs& files, sqfs_inode_id id, const fs::path& target) {
    sqfs_inode inode{};
    if (sqfs_inode_get(&files, &inode, id) != SQFS_OK) return false;
    std::error_code error;
    if (S_ISDIR(inode.base.mode)) {
        fs::create_directory(target, error);
        return !error;
    }
    fs::remove(target, error);
    if (S_ISREG(inode.base.mode)) return unpackFile(files, inode, target);
    std::array<char, PATH_MAX> link{};
    std::size_t size = link.size();
    return sqfs_readlink(&files, &inode, link.data(), &size) == SQFS_OK &&
           symlink(link.data(), target.c_str()) == 0;
}

bool unpack(const Image& image, const fs::path& folder) {
    sqfs files{};
    sqfs_traverse walk{};
    if (sqfs_open_image(&files, image.path.c_str(), image.offset) != SQFS_OK ||
        sqfs_traverse_open(&walk, &files, sqfs_inode_root(&files)) != SQFS_OK) {
        return false;
    }
    sqfs_err error = SQFS_OK;
    while (sqfs_traverse_next(&walk, &error)) {
        if (!walk.dir_end && !unpackEntry(files, walk.entry.inode, folder / walk.path))
            return false;
    }
    return error == SQFS_OK;
}

bool hasEnded(pid_t child) {
    return waitpid(child, nullptr, WNOHANG) != 0;
}

/// Returns the process that serves the files, or 0 if they cannot be mounted.
pid_t mount(const Image& image, const fs::path& folder) {
    const pid_t server = fork();
    if (server == 0) {
        std::array<std::string, 5> words{
            "sotto", "-f", "-oro,offset=" + std::to_string(image.offset), image.path, folder};
        std::array<char*, words.size() + 1> arguments{};
        for (std::size_t at = 0; at < words.size(); ++at) arguments[at] = words[at].data();
        _exit(squashfuse_main(words.size(), arguments.data()));
    }
    while (server > 0 && !hasEnded(server)) {
        if (access((folder / "AppRun").c_str(), F_OK) == 0) return server;
        std::this_thread::sleep_for(2ms);
    }
    return 0;
}

/// The server misses a signal that comes just before it waits for the kernel.
void unmount(pid_t server) {
    for (int tries = 0; !hasEnded(server); ++tries) {
        if (tries % 100 == 0) kill(server, SIGTERM);
        std::this_thread::sleep_for(20ms);
    }
}

/// Provides the files and says so on `line`, then removes them once its other end is closed.
[[noreturn]] void keepFiles(const Image& image, const fs::path& folder, bool mayMount, int line) {
    // It must outlive a Ctrl-C, and keep neither a pipeline nor a folder busy.
    setsid();
    std::ignore = chdir("/");
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    constexpr int kLine = 3;
    dup2(line, kLine);
    const int nothing = open("/dev/null", O_RDWR);
    for (int standard = 0; standard < kLine; ++standard) dup2(nothing, standard);
    closefrom(kLine + 1);

    const pid_t server = mayMount ? mount(image, folder) : 0;
    char byte = 0;
    if ((server != 0 || unpack(image, folder)) && write(kLine, &byte, 1) == 1) {
        while (read(kLine, &byte, 1) > 0) {
        }
    }
    if (server != 0) unmount(server);
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    _exit(0);
}

/// The folder lasts until this process and all that it starts have ended.
fs::path provideFiles(const Image& image, bool mayMount) {
    const char* chosen = std::getenv("TMPDIR");
    const std::string temporary = chosen != nullptr && chosen[0] == '/' ? chosen : "/tmp";
    std::string folder = temporary + "/.mount_SottoXXXXXX";
    std::array<int, 2> line{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, line.data()) != 0 || mkdtemp(folder.data()) == nullptr)
        giveUp("no folder can be made in " + temporary + ". Set TMPDIR to another place.");

    // As a grandchild, the keeper is no concern of the program that this process becomes.
    const pid_t child = fork();
    if (child == 0) {
        if (fork() == 0) keepFiles(image, folder, mayMount, line[1]);
        _exit(0);
    }
    close(line[1]);
    waitpid(child, nullptr, 0);
    char byte = 0;
    if (read(line[0], &byte, 1) != 1) {
        giveUp("the AppImage is damaged, or " + temporary +
               " is full. Fetch it again, or set TMPDIR to another place.");
    }
    return folder;
}

}  // namespace

int main(int argc, char** argv) {
    const Image image = findImage();
    const std::string option = argc > 1 ? argv[1] : "";
    if (option == "--appimage-offset") {
        std::printf("%zu\n", image.offset);
        return 0;
    }
    if (option == "--appimage-extract") {
        mkdir("squashfs-root", ACCESSPERMS);
        if (!unpack(image, "squashfs-root")) giveUp("squashfs-root could not be written.");
        return 0;
    }

    setenv("APPIMAGE", image.path.c_str(), 1);
    setenv("ARGV0", argv[0], 1);
    const bool unpacks = option == "--appimage-extract-and-run";
    if (unpacks) ++argv;
    const fs::path folder =
        provideFiles(image, !unpacks && std::getenv("APPIMAGE_EXTRACT_AND_RUN") == nullptr);
    setenv("APPDIR", folder.c_str(), 1);
    std::string start = folder / "AppRun";
    argv[0] = start.data();
    execv(start.c_str(), argv);
    giveUp("programs may not run in " + folder.parent_path().string() +
           ". Set TMPDIR to another place.");
}
