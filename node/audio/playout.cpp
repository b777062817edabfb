#include "audio/playout.h"

#include <utility>

namespace sotto {
namespace {

/// A guess at the sound is worth hearing for this long; then it fades to silence.
constexpr Tick kLongestConcealment = 20;
/// Bounds the decoding that one request may spend on catching the decoder up.
constexpr Tick kLongestReplay = 8;
/// To skip more than this would lose a syllable, so playout waits out a stall that is longer. It
/// does not wait out one beyond the second length.
constexpr Tick kLongestSkip = 8;
constexpr Tick kLongestStall = 35;
/// The first frames say more about devices that are starting than about the path.
constexpr Tick kStartTicks = 25;
/// Further than this from its target, playout jumps there rather than stretch.
constexpr Duration kSkipSurplus = 400ms;

constexpr std::size_t kResumeFade = 120;
constexpr std::int64_t kSignedTickSamples = kTickSamples;

void count(std::atomic<std::uint32_t>& counter) {
    counter.fetch_add(1, std::memory_order_relaxed);
}

/// How much of `sound` to skip so that it continues `tail` in phase.
std::size_t bestEntry(std::span<const float> tail, std::span<const float> sound) {
    std::size_t best = 0;
    float likeness = -1;
    for (std::size_t skip = 0; skip + tail.size() <= kTickSamples; skip += 2) {
        if (const float here = correlation(tail, sound.subspan(skip), 2); here > likeness) {
            likeness = here;
            best = skip;
        }
    }
    return best;
}

}  // namespace

void Playout::render(TimePoint now, std::span<float> out, DeviceDelay device) {
    const Duration away = started_ ? now - requested_ - request_ : Duration{};
    deviceGap_ = std::max(deviceGap_, away);
    if (away > kDeviceAbsence) {
        clock_ += samplesIn(away);
        next_ += away / kTick;
        request_ += away;
        gapStart_.reset();
    }
    takeArrivals(now);
    request_ = durationOfSamples(out.size());
    requested_ = now;
    device_ = device;
    if (!started_) {
        std::ranges::fill(out, 0.0F);
        clock_ += std::ssize(out);
        return;
    }
    while (!out.empty()) {
        const std::span<float> piece = out.first(std::min(out.size(), kTickSamples));
        while (buffer_.ahead() < piece.size()) produce();
        steer(durationOfSamples(piece.size()));
        while (buffer_.ahead() < piece.size()) produce();
        buffer_.play(piece);
        clock_ += std::ssize(piece);
        out = out.subspan(piece.size());
    }
    // Not next_, which splices move: what the node sends must not depend on where pauses fall.
    const Duration due = durationOfSamples(clock_) - estimator_.target() - request_;
    pipe_.playing.store(due / kTick + 1, std::memory_order_relaxed);
}

void Playout::takeArrivals(TimePoint now) {
    Stored arrival;
    while (pipe_.arrived.pop(arrival)) {
        const VoiceFrame& frame = arrival.frame;
        if (started_) intake_ = std::max(intake_, now - arrival.opened);
        if (!started_) {
            next_ = newest_ = frame.tick;
            settledAt_ = frame.tick + kStartTicks;
        }
        if (!started_ || frame.tick > newest_) {
            // The lag includes the frame's length, so with another the history no longer applies.
            const bool settles = newest_ < settledAt_ && frame.tick >= settledAt_;
            if (frame.ticks != newestTicks_ || settles) estimator_.reset();
            newest_ = frame.tick;
            newestTicks_ = frame.ticks;
        }
        store(arrival);
        if (frame.tick > next_ - kStoreTicks / 2 && carriesFec(frame.bytes()) &&
            frameCovering(frame.tick - 1) == nullptr) {
            Stored standIn = arrival;
            standIn.frame.tick -= frame.ticks;
            standIn.transit += frame.ticks * kTick;
            standIn.fec = standIn.repair = true;
            slotOf(standIn.frame.tick) = standIn;
        }
        started_ = true;
    }
    estimator_.expectRepairs(pipe_.repairReach.load(std::memory_order_relaxed) * kTick);
    if (const auto ppm = drift_.partsPerMillion()) {
        pipe_.driftPpm.store(static_cast<float>(*ppm), std::memory_order_relaxed);
    }
}

void Playout::store(const Stored& arrival) {
    const Tick tick = arrival.frame.tick;

    // Its moment on our sound clock, which ran on steadily since the last request.
    const Duration sinceRequest = std::clamp(arrival.opened - requested_, Duration{}, request_);
    const Duration arrived = durationOfSamples(clock_) - request_ + sinceRequest;
    estimator_.add(arrived, arrived - tick * kTick);
    drift_.add(arrived, arrived - tick * kTick);

    if (tick < next_) count(pipe_.late);
    if (tick > newest_ - kStoreTicks) slotOf(tick) = arrival;
}

Playout::Stored& Playout::slotOf(Tick tick) {
    return frames_[static_cast<std::size_t>(tick) % frames_.size()];
}

const Playout::Stored* Playout::frameCovering(Tick tick) {
    for (Tick start = tick; start > tick - kMaxFrameTicks; --start) {
        const Stored& slot = slotOf(start);
        if (slot.frame.tick == start && slot.frame.end() > tick) return &slot;
    }
    return nullptr;
}

Duration Playout::surplus() {
    const std::int64_t position =
        next_ * kSignedTickSamples - static_cast<std::int64_t>(buffer_.ahead());
    // A frame that arrives just after one request is first seen by the next.
    return durationOfSamples(clock_ - position) - estimator_.target() - request_;
}

Tick Playout::tickAtTarget() {
    return next_ + std::chrono::floor<std::chrono::duration<Tick, std::centi>>(surplus()).count();
}

void Playout::steer(Duration elapsed) {
    const Duration excess = surplus();
    if (std::chrono::abs(excess) > kSkipSurplus) {
        // The frame at the target is due only when the buffer runs out, and may not be here yet.
        const Tick tick = std::min(tickAtTarget(), newest_);
        if ((tick > next_) == (excess > Duration{}) && frameCovering(tick) != nullptr)
            resumeAt(tick);
        return;
    }
    const auto direction =
        stretcher_.wish({excess, estimator_.margin(), estimator_.learning()}, elapsed);
    if (direction == SyncBuffer::Direction::Shorter && !gapStart_) {
        const auto wanted =
            std::min(SyncBuffer::kLongestSplice, static_cast<std::size_t>(samplesIn(excess)));
        while (buffer_.ahead() < SyncBuffer::kFade + wanted && frameCovering(next_) != nullptr)
            produce();
    }
    stretcher_.listen(buffer_);
    if (!gapStart_ && stretcher_.act(buffer_)) count(pipe_.splices);
}

void Playout::produce() {
    if (gapStart_ && resumeEarlier()) return;
    if (const Stored* stored = frameCovering(next_)) {
        gapStart_.reset();
        buffer_.append(decodeFrom(*stored, next_));
    } else {
        conceal();
    }
}

/// If frames have come that the concealment stood in for, goes back to them: as far as the target
/// now allows, or after a stall to the first. The listener then misses nothing, and the time
/// stretcher removes the added delay in the pauses that follow.
bool Playout::resumeEarlier() {
    const Tick start = std::max(gapStart_.value_or(next_), next_ - kStoreTicks / 2);
    Tick firstLate = start;
    while (firstLate < next_ && frameCovering(firstLate) == nullptr) ++firstLate;
    if (firstLate == next_) return false;
    const Tick atTarget = std::clamp(tickAtTarget(), firstLate, next_);
    const bool waitsOut = atTarget - firstLate > kLongestSkip && next_ - firstLate < kLongestStall;
    for (Tick tick = waitsOut ? firstLate : atTarget; tick <= next_; ++tick) {
        if (frameCovering(tick) != nullptr) {
            resumeAt(tick);
            return true;
        }
    }
    return false;
}

/// Carries on from `tick`, whose frame is at hand, instead of from next_.
void Playout::resumeAt(Tick tick) {
    std::array<float, kResumeFade> tail{};
    if (!gapStart_ || next_ - *gapStart_ < kLongestConcealment) decoder_.conceal(tail);

    // Each frame builds on those before it, so the decoder hears what the listener will skip.
    const Stored& stored = *frameCovering(tick);
    Tick replay = stored.frame.tick - kLongestReplay;
    if (gapStart_) {
        decoder_.restore();
        replay = std::max(replay, *gapStart_);
    }
    while (replay < stored.frame.tick) {
        if (const Stored* earlier = frameCovering(replay)) {
            decode(*earlier);
            replay = earlier->frame.end();
        } else {
            decoder_.conceal(std::span(scratch_).first(kTickSamples));
            ++replay;
        }
    }

    const bool inPlace = tick == next_;
    std::span<float> sound = decodeFrom(stored, tick);
    if (!inPlace) sound = sound.subspan(bestEntry(tail, sound));
    crossFade(tail, sound);
    if (buffer_.ahead() + sound.size() > SyncBuffer::kMaxAhead) buffer_.clear();
    buffer_.append(sound);
    gapStart_.reset();
}

void Playout::conceal() {
    if (!gapStart_) {
        decoder_.save();
        gapStart_ = next_;
    }
    const std::span<float> sound = std::span(scratch_).first(kTickSamples);
    const Tick length = next_ - *gapStart_ + 1;
    std::ranges::fill(sound, 0.0F);
    if (length < kLongestConcealment) {
        decoder_.conceal(sound);
    } else if (length == kLongestConcealment) {
        const std::span<float> last = std::span(scratch_).last(kTickSamples);
        decoder_.conceal(last);
        crossFade(last, sound);
    }
    buffer_.append(sound);
    ++next_;
    count(pipe_.concealed);
}

std::span<float> Playout::decode(const Stored& stored) {
    const std::span<float> sound = std::span(scratch_).first(stored.frame.ticks * kTickSamples);
    if (stored.fec) {
        decoder_.decodePrevious(stored.frame.bytes(), sound);
    } else {
        decoder_.decode(stored.frame.bytes(), sound);
    }
    return sound;
}

/// The frame's sound from `tick` on, which the caller puts on the buffer.
std::span<float> Playout::decodeFrom(const Stored& stored, Tick tick) {
    const TimePoint began = stopwatch_.now();
    const std::span<float> sound = decode(stored);
    const Duration decoding = stopwatch_.now() - began;

    const Duration waited = requested_ - stored.opened + durationOfSamples(buffer_.ahead());
    pipe_.played.push(
        {stored.frame.ticks, stored.transit, std::max(waited, Duration{}), decoding, device_,
         std::exchange(deviceGap_, {}), std::exchange(intake_, {}), stored.opening,
         std::max(estimator_.target() - estimator_.typical(), Duration{}) + request_});
    if (stored.repair) count(pipe_.repaired);
    next_ = stored.frame.end();
    return sound.subspan(static_cast<std::size_t>(tick - stored.frame.tick) * kTickSamples);
}

}  // namespace sotto
