#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>

namespace sotto::ui {

/// Hears how a command went: with the sentence that says why it failed, or an empty one.
using Done = std::function<void(const QString& error)>;

/// One thread for whatever can block, which does its jobs in their order.
class Worker {
public:
    Worker() { pool_.setMaxThreadCount(1); }

    void run(std::function<void()> job) { pool_.start(std::move(job)); }
    /// `then` gets the job's result on the GUI thread, unless the worker has gone by then.
    template <typename Job, typename Then>
    void run(Job job, Then then) {
        run([this, job = std::move(job), then = std::move(then)]() mutable {
            post([result = job(), then]() mutable { then(std::move(result)); });
        });
    }
    /// Queues `work` to the GUI thread, from any other.
    void post(std::function<void()> work) {
        QMetaObject::invokeMethod(&home_, std::move(work), Qt::QueuedConnection);
    }

private:
    QObject home_;
    QThreadPool pool_;  // last, since it waits for jobs that post
};

}  // namespace sotto::ui
