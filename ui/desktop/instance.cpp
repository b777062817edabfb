#include "ui/desktop/instance.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QSaveFile>
#include <QThread>
#include <QUuid>

#include "ui/bridge/sentence.h"
#include "ui/desktop/activation.h"

namespace sotto::ui {
namespace {

constexpr int kPatienceSeconds = 10;
constexpr qint64 kLongestCommand = 100'000;

/// Makes the folder first, since one whose name is not Unicode can get an alias only then.
QString qtFolderOf(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    if (std::error_code ignored; fs::create_directories(folder, ignored))
        fs::permissions(folder, fs::perms::owner_all, ignored);
    return textOf(folder);
}

}  // namespace

Instance::Instance(const std::filesystem::path& profile)
    : profile_(qtFolderOf(profile)),
      inbox_(profile_ + "/commands"),
      lock_(profile_ + "/window.lock") {
    lock_.setStaleLockTime(0);  // stale only once its process has gone
}

Instance::Outcome Instance::claimOrSend(const QString& command) {
    if (!QDir(inbox_.path()).exists() && QDir().mkpath(inbox_.path()))
        QFile::setPermissions(inbox_.path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    // A folder that cannot be written has no window either, and the node will name the trouble.
    const auto claim = [this] {
        return lock_.tryLock() || lock_.error() != QLockFile::LockFailedError;
    };
    if (claim()) return Outcome::First;

    const QString name =
        inbox_.filePath(QString::number(QDateTime::currentMSecsSinceEpoch()) + '-' +
                        QUuid::createUuid().toString(QUuid::Id128) + ".command");
    QSaveFile file(name);
    if (!file.open(QFile::WriteOnly) ||
        file.write(command.toUtf8() + '\0' + qgetenv(kActivationToken)) < 0 || !file.commit())
        return Outcome::NoAnswer;
    for (const QDeadlineTimer patience(kPatienceSeconds * 1000); !patience.hasExpired();
         QThread::msleep(10)) {
        if (!QFile::exists(name)) return Outcome::HandedOver;
        // That window may have been on its way out.
        if (claim()) return QFile::remove(name) ? Outcome::First : Outcome::HandedOver;
    }
    return QFile::remove(name) ? Outcome::NoAnswer : Outcome::HandedOver;
}

void Instance::listen() {
    if (!lock_.isLocked()) return;
    auto* watcher = new QFileSystemWatcher({inbox_.path()}, this);
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, &Instance::collect);
    collect();
}

void Instance::collect() {
    for (const QFileInfo& entry :
         QDir(inbox_.path()).entryInfoList({"*.command"}, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        const bool fresh =
            entry.lastModified().secsTo(QDateTime::currentDateTime()) <= kPatienceSeconds;
        const QByteArrayList parts =
            (file.open(QFile::ReadOnly) ? file.read(kLongestCommand) : "").split('\0');
        if (!file.remove() || !fresh) continue;
        useActivationToken(parts.value(1));
        Q_EMIT commanded(QString::fromUtf8(parts[0]));
    }
}

}  // namespace sotto::ui
