#include "ui/people/me_page.h"

#include <QLineEdit>

#include "ui/call/signs.h"

namespace sotto::ui {

MePage::MePage(const Context& context) : Page(context, "mePage", Place::Middle, kNarrow) {
    auto* avatar = new Avatar(128);
    column()->addLayout(makeRow({nullptr, avatar, nullptr}));
    addTitle(tr("My name and photo"),
             tr("The people you invite or call see your name. Only contacts are sent your photo."));
    const Question question{
        tr("Choose a photo"),
        tr("Sotto takes the middle of it, and leaves out where and when it was taken."),
        {{"file",
          tr("File"),
          Question::Field::Kind::FileToOpen,
          {},
          tr("Pictures (*.jpg *.jpeg *.png)")}},
        tr("Use this photo"),
        [this](const Question::Answers& answers, const Done& done) {
            book.setPhoto(answers["file"], done);
        }};
    QPushButton* remove = onClick(makeButton("removePhoto", tr("Remove the photo"), "flat"),
                                  [this] { book.setPhoto({}, go.tellingFailure()); });
    column()->addLayout(makeRow(
        {nullptr,
         onClick(makeButton("choosePhoto", tr("Choose a photo")), [=, this] { go.ask(question); }),
         remove, nullptr}));

    QLineEdit* name = makeField("ownName", tr("Your name"));
    const auto save = [=, this] {
        zones.renameIdentity({}, name->text(), [this](const QString& error) {
            go.tell(error.isEmpty() ? tr("Your name is saved.") : error, !error.isEmpty());
        });
    };
    connect(name, &QLineEdit::returnPressed, this, save);
    addCard(column(), tr("Your name"))
        ->addLayout(makeRow({name, onClick(makeButton("saveName", tr("Save"), "primary"), save)}));

    column()->addLayout(makeRow({nullptr,
                                 onClick(makeButton("myComputers", tr("My computers")),
                                         [this] { go.open(Screen::Computers); }),
                                 nullptr}));
    auto display = [=, this, shown = QString()]() mutable {
        avatar->setPerson(book->me);
        remove->setVisible(!book->me.photo.isEmpty());
        if (std::exchange(shown, book->me.name) != book->me.name) name->setText(shown);
    };
    display();
    connect(&book, &PhonebookModel::changed, this, display);
}

}  // namespace sotto::ui
