#include "ui/diagnostics/trial_view.h"

#include <QAbstractItemView>

#include "ui/widgets/choice_box.h"

namespace sotto::ui {

TrialView::TrialView(const Context& context) {
    column->addWidget(
        makeLabel("trialHint",
                  tr("Make Sotto's network worse, in each direction, and watch what that does to "
                     "your call. The other person hears it too. It stops when the call ends."),
                  "quiet"));
    column->addSpacing(kSmallGap);
    auto* grid = new QGridLayout;
    column->addLayout(grid);
    grid->setColumnStretch(1, 1);
    grid->setSpacing(kSmallGap);
    const auto offer = [&](const char* name, const QString& label, const QString& pattern,
                           std::initializer_list<int> values) {
        auto* box = new ChoiceBox(name, label);
        box->addItem(tr("None"), 0);
        for (const int value : values) box->addItem(pattern.arg(value), value);
        const int row = grid->rowCount();
        grid->addWidget(makeLabel("trialLabel", label), row, 0);
        grid->addWidget(box, row, 1);
        return box;
    };
    const std::array boxes{
        offer("addDelay", tr("Delay"), tr("%L1 ms"), {20, 40, 80, 150, 300, 600}),
        offer("addJitter", tr("Jitter"), tr("%L1 ms"), {5, 10, 20, 40, 80}),
        offer("addLoss", tr("Loss"), tr("%L1 %"), {1, 2, 5, 10, 20, 40}),
        offer("limitRate", tr("Rate limit"), tr("%L1 kbit/s"), {200, 140, 96, 64, 48, 32})};
    Diagnostics& diagnostics = context.diagnostics;
    for (ChoiceBox* box : boxes) {
        connect(box, &ChoiceBox::activated, this, [boxes, &diagnostics] {
            const auto value = [&](std::size_t index) {
                return boxes[index]->currentData().toDouble();
            };
            diagnostics.setImpairment(
                {fromMs(value(0)), fromMs(value(1)), value(2) / 100, value(3)});
        });
    }
    const auto follow = [boxes, &diagnostics, &phone = context.phone] {
        for (ChoiceBox* box : boxes) {
            box->setEnabled(phone.front() != nullptr);
            if (diagnostics.impairment() == Impairment() && !box->view()->isVisible())
                box->setCurrentIndex(0);
        }
    };
    follow();
    connect(&diagnostics, &Diagnostics::impairmentChanged, this, follow);
    connect(&context.phone, &Phone::changed, this, follow);
}

ImpairmentSign::ImpairmentSign(Diagnostics& diagnostics) {
    setObjectName("impairmentSign");
    setRole(this, "alarm");
    QLabel* text = makeHeading("impairmentText", {}, 1.0);
    QHBoxLayout* row = makeRow({text, onClick(makeButton("stopImpairing", tr("Stop")),
                                              [&diagnostics] { diagnostics.setImpairment({}); })});
    row->setContentsMargins(16, 6, 6, 6);
    setLayout(row);
    hide();
    connect(&diagnostics, &Diagnostics::impairmentChanged, this, [this, text, &diagnostics] {
        const Impairment& now = diagnostics.impairment();
        QStringList parts;
        if (now.delay > 0s) parts << tr("%L1 ms of delay").arg(toMs(now.delay));
        if (now.jitter > 0s) parts << tr("%L1 ms of jitter").arg(toMs(now.jitter));
        if (now.loss > 0) parts << tr("%L1 % loss").arg(100 * now.loss);
        if (now.rateKbps > 0) parts << tr("at most %L1 kbit/s").arg(now.rateKbps);
        text->setText(tr("You are making this call worse: %1.").arg(parts.join(tr(", "))));
        setVisible(!parts.isEmpty());
        if (!parts.isEmpty()) announce(this, text->text());
    });
}

}  // namespace sotto::ui
