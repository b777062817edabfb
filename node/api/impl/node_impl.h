#pragma once

#include <atomic>
#include <future>

#include "node.h"
#include "runtime/node_runner.h"

namespace sotto {

class Node::Impl {
public:
    [[nodiscard]] Result<Target> parse(std::string_view target, bool needsLine) const {
        return Target::parse(target, *phonebook.profile_->snapshot(), needsLine, hasMesh);
    }

    /// Runs `question` on the node's thread, and waits for its answer.
    template <typename Answer>
    Answer ask(Answer (*question)(Stack&, const PipelineCounters&)) {
        const auto answer = std::make_shared<std::promise<Answer>>();
        auto answered = answer->get_future();
        runner->post([=, this](TimePoint /*now*/, Stack& stack) {
            answer->set_value(question(stack, runner->pipeline()));
        });
        return answered.get();
    }

    Phonebook phonebook;
    std::shared_ptr<void> claim;  ///< on the profile, and so let go after the runner
    std::atomic<bool> hasMesh;
    std::unique_ptr<NodeRunner> runner;
};

}  // namespace sotto
