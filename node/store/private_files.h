#pragma once

#include <filesystem>
#include <memory>
#include <system_error>

/// Files for their owner's eyes only. Each platform has its own implementation.
namespace sotto::private_files {

/// Leaves an existing folder as it is. The parent must exist.
std::error_code makeFolder(const std::filesystem::path& folder);

/// Makes an empty file that is never open to others, not even for a moment. Fails if it exists.
std::error_code makeFile(const std::filesystem::path& file);

/// Gives `draft` the name `file` as well or instead, in one durable step. If `file` exists, it
/// stays as it is, and that is no error.
std::error_code publish(const std::filesystem::path& draft, const std::filesystem::path& file);

/// Puts `draft` in the place of `file`, in one durable step.
std::error_code replace(const std::filesystem::path& draft, const std::filesystem::path& file);

/// Holds `file`, made if need be, until the result is dropped or the process ends. Null if
/// another holds it. Where the file system has no locks, nobody does.
std::shared_ptr<void> hold(const std::filesystem::path& file);

/// Takes away other users' access, as far as the file system allows.
void closeToOthers(const std::filesystem::path& file);

}  // namespace sotto::private_files
