#include "base/text.h"

namespace sotto {

const std::string& localeEncoding() {
    // The programs set their console and their code page to it.
    static const std::string kEncoding(kUtf8);
    return kEncoding;
}

}  // namespace sotto
