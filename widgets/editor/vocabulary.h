#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace lw {

enum class KernelLanguage { OpenCL, Cuda };

KernelLanguage kernelLanguageOf(const QString& path);

/// A built-in or an annotation that the editor can explain.
struct Term {
    /// Maths is in both languages, and CUDA also has it with an `f` at the end.
    enum Scope { OpenCL, Cuda, Both, Maths };

    Scope scope;
    const char* signature;
    const char* untranslatedHelp;

    /// The word in the signature that the user types, with the `@` of an annotation.
    QString name() const;
    QString help() const { return tr(untranslatedHelp); }
    static std::span<const Term> all();

    Q_DECLARE_TR_FUNCTIONS(Term)
};

enum class WordKind { Unknown, Keyword, Type, BuiltIn, Annotation };

WordKind wordKind(const QString& word, KernelLanguage language);

/// Null where there is no help for the word.
const Term* findTerm(const QString& word, KernelLanguage language);

QStringList knownWords(KernelLanguage language);

} // namespace lw
