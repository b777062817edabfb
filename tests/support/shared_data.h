#pragma once

#include <gtest/gtest.h>

#include "support/scratch_folder.h"

namespace sotto {

inline std::filesystem::path sharedVectors() {
    return std::filesystem::path(SOTTO_SHARED_DIR) / "vectors";
}

/// For tests that read the public test data.
class WithSharedData : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(sharedVectors())) GTEST_SKIP() << "skipped: no shared folder";
    }
};

}  // namespace sotto
