#include "identity/contacts/spoken_words.h"

#include "base/wire.h"
#include "identity/contacts/pasted_text.h"

namespace sotto::spoken {
namespace {

constexpr std::string_view kAllWords =
#include "identity/contacts/word_list.inc"
    ;
constexpr std::size_t kLongestInvitationText = 400;
/// So many words of the list are hardly there by chance.
constexpr std::ptrdiff_t kTellingWords = 4;

/// The runs of letters. A `?` stands for a letter outside ASCII.
std::vector<std::string_view> wordsIn(std::string_view text) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz?";
    std::vector<std::string_view> words;
    for (auto at = text.find_first_of(kLetters); at != std::string_view::npos;
         at = text.find_first_of(kLetters)) {
        text.remove_prefix(at);
        const std::string_view word = text.substr(0, text.find_first_not_of(kLetters));
        if (word.find_first_not_of('?') != std::string_view::npos) words.push_back(word);
        text.remove_prefix(word.size());
    }
    return words;
}

/// At most one letter is wrong, missing or added, or two neighbours have changed places.
bool isNearly(std::string_view typed, std::string_view word) {
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(typed, word).in1 - typed.begin());
    typed.remove_prefix(same);
    word.remove_prefix(same);
    if (typed.empty() || word.empty()) return typed.size() + word.size() <= 1;
    const bool isSwap = typed.size() > 1 && word.size() > 1 && typed[0] == word[1] &&
                        typed[1] == word[0] && typed.substr(2) == word.substr(2);
    return isSwap || typed.substr(1) == word.substr(1) || typed.substr(1) == word ||
           typed == word.substr(1);
}

/// Empty if there is none.
std::string_view meantBy(std::string_view typed) {
    const std::size_t first = typed.find_first_not_of('?');
    const std::string_view bare = typed.substr(first, typed.find_last_not_of('?') + 1 - first);
    for (const std::string_view word : wordList()) {
        if (isNearly(bare, word)) return word;
    }
    return {};
}

std::string tidied(std::string_view text) {
    std::string spaced(text.substr(0, kLongestInvitationText));
    std::ranges::replace(spaced, '-', ' ');
    return tidyPastedText(spaced);
}

/// Those of the list, as far as they can be told. Two halves that make up a word count as that.
std::vector<std::pair<std::string, std::string_view>> readWords(std::string_view text) {
    const std::string tidy = tidied(text);
    const auto typed = wordsIn(tidy);
    std::vector<std::pair<std::string, std::string_view>> words;
    for (std::size_t at = 0; at < typed.size(); ++at) {
        std::string word(typed[at]);
        const std::string joined = at + 1 < typed.size() ? word + std::string(typed[at + 1]) : "";
        if (std::ranges::binary_search(wordList(), std::string_view(joined))) {
            word = joined;
            ++at;
        }
        words.emplace_back(word, meantBy(word));
    }
    return words;
}

}  // namespace

std::span<const std::string_view> wordList() {
    static const std::vector<std::string_view> kList = wordsIn(kAllWords);
    return kList;
}

std::string wordsOf(ByteView bytes) {
    std::string words;
    for (Reader in(bytes); in.remaining() >= 2;)
        words.append(words.empty() ? "" : " ").append(wordList()[in.u16() % wordList().size()]);
    return words;
}

std::string newInvitation(Random& random) {
    std::array<std::uint8_t, 2 * kInvitationWords> bytes{};
    random.fill(bytes);
    return wordsOf(bytes);
}

bool looksLikeInvitation(std::string_view text) {
    if (text.size() > kLongestInvitationText || tidied(text).find("sotto:") != std::string::npos)
        return false;
    const auto words = readWords(text);
    const auto known =
        std::ranges::count_if(words, [](const auto& each) { return !each.second.empty(); });
    return known >= kTellingWords && 2 * known >= std::ssize(words);
}

Result<std::string> readInvitation(std::string_view text) {
    const auto words = readWords(text);
    std::string right;
    for (const auto& [typed, meant] : words) {
        if (meant.empty()) return failure(Code::UnknownWord, typed);
        right.append(right.empty() ? "" : " ").append(meant);
    }
    if (words.size() != kInvitationWords)
        return failure(Code::WrongNumberOfWords, std::to_string(words.size()));
    return right;
}

}  // namespace sotto::spoken
