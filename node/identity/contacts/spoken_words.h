#pragma once

#include "base/random.h"
#include "base/result.h"

/// Secrets and checks that people say to each other.
namespace sotto::spoken {

/// Each word stands for ten bits.
inline constexpr std::size_t kInvitationWords = 8;

std::span<const std::string_view> wordList();
/// Takes two bytes for each word, and joins the words with spaces.
std::string wordsOf(ByteView bytes);
std::string newInvitation(Random& random);

/// Whether `text` is meant as the words of an invitation, be they right or wrong.
bool looksLikeInvitation(std::string_view text);
/// Returns the words as newInvitation() wrote them. Letter case, punctuation and one wrong letter
/// in each word do not matter.
Result<std::string> readInvitation(std::string_view text);

}  // namespace sotto::spoken
