#include "lab/transfers.h"

namespace sotto::lab {

void Transfers::startLoad() {
    for (std::size_t pipe = measurement_.parallel; pipe < pipes_.size(); ++pipe)
        start(pipe, UINT64_MAX);
}

void Transfers::startRound() {
    running_ = measurement_.parallel;
    for (std::size_t pipe = 0; pipe < measurement_.parallel; ++pipe)
        start(pipe, measurement_.bytes);
}

void Transfers::start(std::size_t pipe, std::uint64_t size) {
    pipes_[pipe] = {size, rig_.now()};
    if (const auto asked = rig_.connectPipe(pipe); !asked) error_ = asked.error();
}

void Transfers::write(std::size_t pipe, std::uint64_t arrived) {
    Pipe& state = pipes_[pipe];
    const std::uint64_t more = std::min(state.size, arrived + kPipeWindow) - state.written;
    state.written += more;
    if (more > 0) rig_.writePipe(pipe, static_cast<std::size_t>(more), state.written == state.size);
}

void Transfers::follow(const Rig::Seen& seen) {
    if (!seen.pipe) return;
    const std::size_t pipe = *seen.pipe;
    Pipe& state = pipes_[pipe];
    if (const auto* data = std::get_if<PipeData>(&seen.event)) {
        if (state.received == 0) state.firstByte = seen.at;
        state.received += data->bytes.size();
        if (state.received == state.size)
            timings_.push_back({state.firstByte - state.began, seen.at - state.began});
        rig_.consumePipe(pipe, data->bytes.size());
    } else if (const auto* progress = std::get_if<PipeProgress>(&seen.event)) {
        write(pipe, progress->bytes);
    } else if (const auto* ended = std::get_if<PipeEnded>(&seen.event)) {
        if (ended->error) error_ = ended->error;
        if (seen.atWorker && running_ > 0) --running_;
    } else if (seen.atWorker && std::holds_alternative<PipeOpened>(seen.event)) {
        write(pipe, 0);
    }
}

std::optional<double> Transfers::fairness() const {
    const std::size_t each = measurement_.parallel;
    const std::size_t rounds = timings_.size() / each;
    if (each < 2 || rounds == 0) return std::nullopt;
    double total = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        double sum = 0;
        double squares = 0;
        for (const Timing& timing : std::span(timings_).subspan(round * each, each)) {
            const double rate = 1 / toSeconds(timing.lastByte + 1ns);
            sum += rate;
            squares += rate * rate;
        }
        total += sum * sum / (static_cast<double>(each) * squares);
    }
    return total / static_cast<double>(rounds);
}

}  // namespace sotto::lab
