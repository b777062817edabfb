#include <langinfo.h>

#include <clocale>

#include "base/text.h"

namespace sotto {

const std::string& localeEncoding() {
    // The program's own locale is left alone, since it also decides what tolower() does.
    static const std::string kEncoding = [] {
        const locale_t locale = newlocale(LC_CTYPE_MASK, "", nullptr);
        if (locale == nullptr) return std::string(kUtf8);
        std::string name = nl_langinfo_l(CODESET, locale);
        freelocale(locale);
        // ASCII is what the C locale gives where nobody has chosen one, as under cron.
        const bool isAscii = name == "ANSI_X3.4-1968" || name == "US-ASCII" || name == "ASCII";
        return isAscii || !checkEncoding(name) ? std::string(kUtf8) : name;
    }();
    return kEncoding;
}

}  // namespace sotto
