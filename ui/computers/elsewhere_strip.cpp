#include "ui/computers/elsewhere_strip.h"

#include <QCoreApplication>
#include <QFrame>
#include <QLabel>

#include "ui/bridge/sentence.h"
#include "ui/widgets/parts.h"
#include "ui/window/page.h"

namespace sotto::ui {
namespace {

class ElsewhereText {
    Q_DECLARE_TR_FUNCTIONS(ElsewhereText)
public:
    static QString of(const CallElsewhere& call) {
        return tr("You are in a call with %1 on %2.")
            .arg(Somebody::from(call.person).mention(), isolated(printable(call.computer)));
    }
    static QString action() { return tr("Move it here"); }
};

}  // namespace

void addElsewhereStrip(const Context& context, QBoxLayout* layout) {
    auto* strip = new QWidget;
    layout->addWidget(strip);
    auto* margins = new QVBoxLayout(strip);
    margins->setContentsMargins(16, kSmallGap, 16, 0);
    QVBoxLayout* card = addCard(margins);
    card->setContentsMargins(14, kSmallGap, kSmallGap, kSmallGap);
    QLabel* text = makeLabel("callElsewhere");
    QPushButton* move =
        onClick(makeButton("moveCall", ElsewhereText::action(), "primary", Glyph::Call), [context] {
            context.phone.takeCall(Somebody::from(context.computers.callElsewhere().person));
        });
    QHBoxLayout* row = makeRow({text, move});
    row->setStretch(0, 1);
    card->addLayout(row);
    strip->hide();

    const auto display = [=] {
        const CallElsewhere& call = context.computers.callElsewhere();
        if (call.isOn) say(text, ElsewhereText::of(call));
        strip->setVisible(call.isOn && context.phone.front() == nullptr);
    };
    QObject::connect(&context.computers, &Computers::changed, strip, display);
    QObject::connect(&context.phone, &Phone::changed, strip, display);
}

}  // namespace sotto::ui
