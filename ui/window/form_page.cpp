#include "ui/window/form_page.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>

#include "ui/bridge/sentence.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/switch.h"

namespace sotto::ui {

FormPage::FormPage(const Context& context, Question question)
    : Page(context, "formPage", Place::Middle, 520),
      question_(std::move(question)),
      error_(makeLabel("formError", {}, "error")),
      confirm_(
          makeButton("confirm", question_.action, question_.dangerous ? "danger" : "primary")) {
    setAccessibleName(question_.title);
    setAccessibleDescription(question_.text);
    QVBoxLayout* card = addCard(column());
    for (const auto& [label, text] : {std::pair(makeHeading("formTitle", {}, 1.3), question_.title),
                                      {makeLabel("formText", {}, "quiet"), question_.text}}) {
        card->addWidget(label);
        say(label, text);
    }
    QWidget* first = nullptr;
    for (const Field& field : question_.fields) {
        answers_.insert(field.name, field.value);
        QWidget* control = addField(card, field);
        if (first == nullptr) first = control;
    }
    if (first != nullptr) startAt(first);
    if (auto* edit = qobject_cast<QLineEdit*>(first)) edit->selectAll();
    card->addWidget(error_);
    error_->hide();
    card->addSpacing(4);

    QHBoxLayout* buttons = makeRow({nullptr});
    card->addLayout(buttons);
    const auto leave = [this] { go.close(Screen::Form); };
    if (question_.submit) buttons->addWidget(onClick(makeButton("cancel", tr("Cancel")), leave));
    if (question_.onAlternative) {
        buttons->addWidget(onClick(makeButton("alternative", question_.alternative), [=, this] {
            leave();
            question_.onAlternative();
        }));
    }
    buttons->addWidget(onClick(confirm_, [this] { submit(); }));
}

QWidget* FormPage::addField(QVBoxLayout* card, const Field& field) {
    const char* name = field.name;
    if (field.kind == Field::Kind::Switch) {
        auto* control = new Switch(name, field.label, field.hint);
        control->setChecked(!field.value.isEmpty());
        connect(control, &Switch::toggled, this,
                [=, this](bool on) { answer(name, on ? "on" : ""); });
        card->addWidget(control);
        return control;
    }
    card->addWidget(makeLabel("fieldLabel", field.label));
    if (field.kind == Field::Kind::Code) {
        QLabel* code = makeCode(name);
        code->setText(field.value);
        card->addWidget(code);
        return nullptr;
    }
    if (field.kind != Field::Kind::Choice) return addText(card, field);
    auto* box = new ChoiceBox(name, field.label);
    for (const QString& line : field.hint.split('\n'))
        box->addItem(line.section('\t', 1), line.section('\t', 0, 0));
    box->choose(field.value);
    connect(box, &ChoiceBox::activated, this, [=, this] { answer(name, box->chosen()); });
    card->addWidget(box);
    return box;
}

QLineEdit* FormPage::addText(QVBoxLayout* card, const Field& field) {
    QLineEdit* edit = makeField(field.name, field.label);
    edit->setText(field.value);

    if (field.kind == Field::Kind::Secret) edit->setEchoMode(QLineEdit::Password);
    connect(edit, &QLineEdit::textChanged, this,
            [this, name = field.name](const QString& text) { answer(name, text); });
    connect(edit, &QLineEdit::returnPressed, this, &FormPage::submit);
    QHBoxLayout* row = makeRow({edit});
    card->addLayout(row);
    if (field.kind == Field::Kind::FileToOpen || field.kind == Field::Kind::FileToSave) {
        row->addWidget(
            onClick(makeButton("browse", tr("Choose…")), [=, this] { browse(edit, field); }));
    } else if (!field.hint.isEmpty()) {
        card->addWidget(makeLabel("fieldHint", field.hint, "quiet"));
        edit->setAccessibleDescription(field.hint);
    }
    return edit;
}

void FormPage::browse(QLineEdit* edit, const Field& field) {
    if (auto* earlier = findChild<QFileDialog*>()) return earlier->raise();
    auto* dialog = new QFileDialog(this, question_.title,
                                   edit->text().isEmpty() ? QDir::homePath() : edit->text(),
                                   field.hint + ";;" + tr("All files (*)"));
    const bool saves = field.kind == Field::Kind::FileToSave;
    dialog->setAcceptMode(saves ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(saves ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::finished, dialog, &QObject::deleteLater);
    connect(dialog, &QFileDialog::fileSelected, edit, [this, edit](const QString& file) {
        replaceable_ = QDir::toNativeSeparators(file);  // the dialog has asked
        edit->setText(replaceable_);
    });
    dialog->show();
}

void FormPage::answer(const char* name, const QString& value) {
    answers_.insert(name, value);
    if (!busy_) relabel(confirm_, question_.action);
    if (!question_.check) return say(error_, {});
    question_.check(answers_, [self = QPointer(this), edit = ++edits_](const QString& error) {
        if (!self || edit != self->edits_) return;
        say(self->error_, error);
        self->confirm_->setEnabled(error.isEmpty() && !self->busy_);
    });
}

void FormPage::submit() {
    if (!question_.submit) return go.close(Screen::Form);
    if (busy_) return;
    for (const Field& field : question_.fields) {
        const bool isFile =
            field.kind == Field::Kind::FileToOpen || field.kind == Field::Kind::FileToSave;
        if (isFile && answers_[field.name].trimmed().isEmpty())
            return say(error_, tr("Choose a file first."));
        const QString file = answers_[field.name];
        if (field.kind == Field::Kind::FileToSave && QFileInfo::exists(textOf(pathOf(file))) &&
            std::exchange(replaceable_, file) != file) {
            relabel(confirm_, tr("Replace the file"));
            say(error_, tr("That file exists. Replacing it loses what it holds now."));
            return announce(this, error_->text());
        }
    }
    busy_ = true;
    relabel(confirm_, tr("Working…"));
    // The form may have been left by the time that the answer comes.
    question_.submit(answers_, [self = QPointer(this), &go = go](const QString& error) {
        if (!self || self->parent() == nullptr) return go.tellingFailure()(error);
        if (error.isEmpty()) return go.close(Screen::Form);
        self->busy_ = false;
        relabel(self->confirm_, self->question_.action);
        say(self->error_, error);
        announce(self, error);
    });
}

void FormPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) return go.close(Screen::Form);
    Page::keyPressEvent(event);
}

}  // namespace sotto::ui
