#include "e2e/screen.h"

namespace sotto {
namespace {

TEST(Desktop, WorksInAHomeFolderWhoseNameIsNotUtf8) {
    const Screen screen;
    const ScratchFolder folder;
    const std::filesystem::path home = folder / "Ren\xE9";
    const std::filesystem::path profile = home / ".local/share/sotto";
    const Arguments environment = Cli::joined({"HOME=" + home.string()}, screen.environment());
    ASSERT_EQ(Process(SOTTO_CLI, {"identity", "rename", "Ada"}, environment).wait(), 0);
    writeFile(profile / "settings.ini", "[network]\nasked=true\n");

    Process window(SOTTO_DESKTOP, {"--listen", kAnyPortV4}, environment);
    // That title shows that it has read both the profile and the settings.
    ASSERT_NE(screen.windowOf(window, "^Sotto$"), "") << window.err();
    EXPECT_EQ(Process(SOTTO_DESKTOP, {"--profile", profile, "--do", "quit"}).wait(), 0);
    EXPECT_EQ(window.wait(), 0) << window.err();
    EXPECT_NE(readFile(profile / "settings.ini").find("geometry"), std::string::npos);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace sotto
