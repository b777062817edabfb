#pragma once

#include <QAbstractListModel>

#include "ui/bridge/phonebook_model.h"

namespace sotto::ui {

/// Contacts, recent calls or requests, filtered by a search. A row's text is made when shown.
class PeopleModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class List : std::uint8_t { Contacts, Recent, Requests };
    struct Row {
        Somebody who;
        QString detail{};
        QString time{};
        bool online = false;
        bool alarming = false;
    };

    PeopleModel(const PhonebookModel& book, QObject* parent);

    void show(List list, const QString& search);
    [[nodiscard]] List list() const { return list_; }
    [[nodiscard]] Row row(const QModelIndex& index) const;
    /// Where the contact with that id is listed.
    [[nodiscard]] QModelIndex indexOf(const QString& id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void fill();
    [[nodiscard]] Row contactRow(const Somebody& who) const;

    const PhonebookModel& book_;
    std::shared_ptr<const PhonebookModel::Snapshot> snapshot_;
    List list_ = List::Contacts;
    QStringList words_;
    std::vector<std::size_t> shown_;
};

}  // namespace sotto::ui
