#pragma once

#include "base/bytes.h"

namespace sotto {

/// Reads big-endian fields. Reading past the end yields zeros and clears ok(), so a parser reads
/// everything and checks once.
class Reader {
public:
    explicit Reader(ByteView bytes) : rest_(bytes) {}

    std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u24() { return static_cast<std::uint32_t>(number(3)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }
    std::uint64_t u64() { return number(8); }

    ByteView bytes(std::size_t count) {
        if (count > rest_.size()) {
            ok_ = false;
            rest_ = {};
            return {};
        }
        const ByteView taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }
    ByteView rest() { return bytes(rest_.size()); }

    [[nodiscard]] std::size_t remaining() const { return rest_.size(); }
    [[nodiscard]] bool ok() const { return ok_; }

private:
    std::uint64_t number(std::size_t width) {
        std::uint64_t value = 0;
        for (const std::uint8_t byte : bytes(width)) value = value << 8U | byte;
        return value;
    }

    ByteView rest_;
    bool ok_ = true;
};

/// Writes big-endian fields into a fixed buffer. What does not fit is left out and clears ok().
class Writer {
public:
    explicit Writer(MutableBytes buffer) : buffer_(buffer) {}

    void u8(std::uint8_t value) { number(value, 1); }
    void u16(std::uint16_t value) { number(value, 2); }
    void u24(std::uint32_t value) { number(value, 3); }
    void u32(std::uint32_t value) { number(value, 4); }
    void u64(std::uint64_t value) { number(value, 8); }

    void bytes(ByteView source) {
        if (fits(source.size())) {
            std::copy(source.begin(), source.end(), buffer_.subspan(size_).begin());
            size_ += source.size();
        }
    }

    [[nodiscard]] MutableBytes written() const { return buffer_.first(size_); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool ok() const { return ok_; }

private:
    bool fits(std::size_t count) {
        ok_ = ok_ && count <= buffer_.size() - size_;
        return ok_;
    }
    void number(std::uint64_t value, std::size_t width) {
        if (!fits(width)) return;
        while (width-- > 0) buffer_[size_++] = static_cast<std::uint8_t>(value >> (8 * width));
    }

    MutableBytes buffer_;
    std::size_t size_ = 0;
    bool ok_ = true;
};

/// The number nearest to `about` whose low 16 bits are `low`.
constexpr std::int64_t unwrap16(std::uint16_t low, std::int64_t about) {
    return about + static_cast<std::int16_t>(low - static_cast<std::uint16_t>(about));
}

}  // namespace sotto
