#include "views/teaching/worksheet_dialog.h"

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/io/file_utils.h"
#include "views/common/widget_factory.h"
#include "views/teaching/worksheet_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QScreen>
#include <QSpinBox>

namespace meadow {

WorksheetDialog::WorksheetDialog(std::shared_ptr<const RuleSet> rules, QWidget *parent)
    : ExportDialogBase(parent)
    , m_rules(std::move(rules))
    , m_variantCountSpinBox(makeSpinBox("variants", 1, 1000, 4))
    , m_seedSpinBox(makeSpinBox("worksheetSeed", 0, 999'999'999,
                                static_cast<int>(RunConfig::generateSeed() % 100'000)))
    , m_pageSizeComboBox(new QComboBox)
    , m_rulesCheckBox(new QCheckBox(tr("Print the &rules")))
    , m_questionPreview(new WorksheetPreview)
    , m_answerKeyPreview(new WorksheetPreview)
{
    setWindowTitle(tr("Worksheets"));
    m_pageSizeComboBox->setObjectName("paper");
    for (const QPageSize::PageSizeId pageSizeId : {QPageSize::A4, QPageSize::Letter})
        m_pageSizeComboBox->addItem(QPageSize::name(pageSizeId), pageSizeId);
    m_pageSizeComboBox->setCurrentIndex(
        QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    QLabel *descriptionLabel = makePlainLabel(tr(
        "The questions cover the rules, and the same seed gives the same ones. The key goes into a second file, whose name ends in \"-key.pdf\"."));
    descriptionLabel->setWordWrap(true);
    m_rulesCheckBox->setObjectName("printRules");
    m_rulesCheckBox->setChecked(true);
    m_questionPreview->setObjectName("questionPreview");
    m_questionPreview->setAccessibleName(tr("Questions of variant 1"));
    m_answerKeyPreview->setObjectName("answerKeyPreview");
    m_answerKeyPreview->setAccessibleName(tr("Answer key of variant 1"));
    auto *previewWidget = new QWidget;
    auto *previewLayout = new QGridLayout(previewWidget);
    previewLayout->setContentsMargins({});
    previewLayout->addWidget(descriptionLabel, 0, 0, 1, 2);
    for (int column = 0; WorksheetPreview * preview : {m_questionPreview, m_answerKeyPreview}) {
        previewLayout->addWidget(makeHeadingLabel(preview->accessibleName()), 1, column);
        previewLayout->addWidget(preview, 2, column);
        previewLayout->setColumnStretch(column++, 1);
    }
    previewLayout->setRowStretch(2, 1);
    setUpLayout(makeWidgetRow({makeLabeledField(tr("&Variants"), m_variantCountSpinBox),
                               makeLabeledField(tr("&Seed"), m_seedSpinBox),
                               makeLabeledField(tr("&Paper"), m_pageSizeComboBox), m_rulesCheckBox,
                               nullptr}),
                previewWidget);
    resize(QSize(1240, 980).boundedTo(screen()->availableSize() * 0.9));
    m_variantCountSpinBox->setFocus();

    connect(m_seedSpinBox, &QSpinBox::valueChanged, this, &WorksheetDialog::updatePreview);
    connect(m_pageSizeComboBox, &QComboBox::currentIndexChanged, this,
            &WorksheetDialog::updatePreview);
    connect(m_rulesCheckBox, &QCheckBox::toggled, this, &WorksheetDialog::updatePreview);
    connect(&m_previewTask, &BackgroundTask::failed, this, &WorksheetDialog::setStatusText);
    updatePreview();
}

WorksheetPdfExporter WorksheetDialog::makeExporter() const
{
    return {m_rules, m_variantCountSpinBox->value(), m_seedSpinBox->value(),
            static_cast<QPageSize::PageSizeId>(m_pageSizeComboBox->currentData().toInt()),
            m_rulesCheckBox->isChecked()};
}

void WorksheetDialog::updatePreview()
{
    m_previewTask.startTask(
        [exporter = makeExporter()](const ProgressReporter &progress) {
            return exporter.makePreviewPages(progress);
        },
        [this](const WorksheetPdfExporter::VariantPages &pages) {
            m_questionPreview->setPages(pages.questionPages);
            m_answerKeyPreview->setPages(pages.answerKeyPages);
            setStatusText(tr("Each variant has %n page(s), and its key has %1.", nullptr,
                             static_cast<int>(pages.questionPages.size()))
                              .arg(pages.answerKeyPages.size()));
        });
}

ExportRequest WorksheetDialog::makeRequest() const
{
    const WorksheetPdfExporter exporter = makeExporter();
    const auto writeFiles = [exporter](const QString &path, const ProgressReporter &progress) {
        const QFileInfo worksheetFileInfo(path);
        const QString answerKeyPath = worksheetFileInfo.dir().filePath(
            FileFormat::fromId(FileFormatId::Worksheets)
                .makeFileName(worksheetFileInfo.completeBaseName() + u"-key"_s));
        // Overwrite an existing answer key only if the user has confirmed overwriting the worksheet
        // file.
        if (QFile::exists(answerKeyPath) && !worksheetFileInfo.exists())
            throw UserError(tr("%1 exists already. Choose another name.")
                                .arg(QDir::toNativeSeparators(answerKeyPath)));
        saveAtomically(path, [&](QIODevice &file) {
            saveAtomically(answerKeyPath, [&](QIODevice &answerKeyFile) {
                exporter.writePdfs(file, answerKeyFile, progress);
            });
        });
    };
    return {u"worksheets_%1"_s.arg(exporter.seed), FileFormatId::Worksheets,
            exporter.variantCount * 40e3, writeFiles};
}

} // namespace meadow
