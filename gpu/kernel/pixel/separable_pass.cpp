#include "gpu/kernel/pixel/separable_pass.h"

#include "gpu/kernel/pixel/pixel_traits.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/language/text_file.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// Between the author's name for a pass and that of one which stands in for it.
constexpr const char* standInJoint = "__";

const Annotation* separabilityOf(const Pass& pass)
{
    const Annotation* gaussian = pass.function.annotations.find("gaussian");
    return gaussian ? gaussian : pass.function.annotations.find("separable");
}

/// Also through the author's other functions.
bool calls(const Kernel& kernel, const Pass& pass, std::initializer_list<const char*> builtIns)
{
    QList<const Declaration*> reached = {&pass.function};
    for (qsizetype index = 0; index < reached.size(); ++index) {
        const TokenSpan body = reached[index]->body.in(kernel.tokens());
        if (mentions(body, builtIns))
            return true;
        for (const Token& token : body) {
            if (const Declaration* called = kernel.outline.findFunction(token.text);
                called && !reached.contains(called))
                reached << called;
        }
    }
    return false;
}

bool asksForItsItem(const Kernel& kernel, const Pass& pass)
{
    return calls(kernel, pass,
                 {"get_global_id", "get_global_size", "get_group_id", "get_num_groups", "get_local_id",
                  "get_local_size"});
}

/// No pass reads further than its pixel, and no separable one reads another's.
bool reachesOnlyByWeights(const Kernel& kernel)
{
    const auto staysAtItsPixel = [&](const Pass& pass) {
        return isPlain(pass) && pass.makes.empty() &&
               std::ranges::all_of(pass.arguments, [&](const Argument& each) {
                   return each.type().kind != Type::Kind::Image ||
                          (readsOnlyAtItsPixel(kernel, pass, each.name()) &&
                           (each.role != Role::PassResult || !separabilityOf(pass)));
               });
    };
    return kernel.edge == Edge::Repeat && kernel.result.empty() &&
           std::ranges::all_of(kernel.passes, staysAtItsPixel);
}

void warnOfStrayAnnotations(Kernel& kernel)
{
    for (const Annotation& each : kernel.outline.annotations.all()) {
        const auto isOnPass = [&](const Pass& pass) {
            return separabilityOf(pass) && separabilityOf(pass)->at == each.at;
        };
        if ((each.word == u"gaussian" || each.word == u"separable") &&
            std::ranges::none_of(kernel.passes, isOnPass))
            kernel.diagnostics.push_back(
                {Severity::Warning, each.at,
                 Tr::tr("This @%1 is ignored: it belongs above a function, together with @pass.")
                     .arg(each.word)});
    }
}

class SeparableExpander {
public:
    SeparableExpander(Kernel& kernel, size_t index)
        : kernel_(kernel), index_(index), pass_(kernel.passes[index]), said_(*separabilityOf(pass_))
    {
        if (index + 1 == kernel.passes.size())
            throw SourceError(said_.at, Tr::tr("@%1 cannot stand on 'filter'. Move it to a function with "
                                               "@pass, and read that pass here.")
                                            .arg(said_.word));
        if (!isPlain(pass_) || !pass_.makes.empty() || pass_.function.annotations.has("store"))
            throw SourceError(said_.at, Tr::tr("@%1 is for a @pass that returns its pixel, and has no group, "
                                               "size, depth or buffer of its own.")
                                            .arg(said_.word));
        if (asksForItsItem(kernel, pass_))
            throw SourceError(
                said_.at,
                Tr::tr("A pass with @%1 has no work-item of its own. Use p for its place.").arg(said_.word));
        if (const Pass& next = kernel.passes[index + 1];
            index + 2 == kernel.passes.size() && isPlain(next) && !next.when && !pass_.when &&
            kernel.result.empty() && next.makes.empty() && !asksForItsItem(kernel, next) &&
            !calls(kernel, next, {"printf"}) && readsOnlyAtItsPixel(kernel, next, pass_.image))
            finish_ = next;
    }

    /// Gives the number of passes that stand in for it.
    size_t expand(const PassReader& readPass)
    {
        const QString path = QString(":/kernels/prelude/%1.separable.cl").arg(pass_.image);
        const size_t known = kernel_.outline.declarations.size();
        append(preprocess(standInText(), path, {.defines = macros()}));
        // Only a main file's annotations count, and here those are the template's.
        const Outline outline = outlineOf(kernel_.preprocessed, path, kernel_.language);
        kernel_.outline = outlineOf(kernel_.preprocessed, kernel_.source.path, kernel_.language);

        std::vector<Pass> later(kernel_.passes.begin() + qsizetype(index_) + 1, kernel_.passes.end());
        kernel_.passes.resize(index_);
        for (const Declaration& each : std::span(outline.declarations).subspan(known)) {
            if (each.annotations.has("when"))
                readPass(each, authors_);
        }
        // As the author's own expressions, so that their errors are at the author's line.
        for (Pass& each : std::span(kernel_.passes).subspan(index_))
            each.taps = Expression::parse(taps(), said_.at);
        if (const Annotation* roughly = pass_.function.annotations.find("roughly"))
            kernel_.passes[index_].roughly = Expression::parse(roughly->text, roughly->at);
        if (finish_) {
            later.front().when = Expression::parse("lw_inspected", said_.at);
            later.front().runsOnlyIfInspected = true;
        }
        const size_t count = kernel_.passes.size() - index_;
        kernel_.passes.insert(kernel_.passes.end(), later.begin(), later.end());
        return count;
    }

    QString taps() const
    {
        return isGaussian() ? QString("2 * round(3 * (%1)) + 1").arg(expressionIn(said_))
                            : joinTokens(weights().count.value_or(Expression()).tokens());
    }

private:
    bool isGaussian() const { return said_.word == u"gaussian"; }

    const Argument& weights() const
    {
        const auto found = std::ranges::find(pass_.arguments, said_.text, &Argument::name);
        if (found == pass_.arguments.end() || !found->count || !isTable(*found) ||
            !valueTypeOf(*found).isScalar())
            throw SourceError(said_.at, Tr::tr("@separable takes the name of a __constant or __global "
                                               "pointer among this pass's arguments, which has a @count."));
        return *found;
    }

    static QString expressionIn(const Annotation& annotation)
    {
        return joinTokens(Expression::parse(annotation.text, annotation.at).tokens());
    }

    /// The side of a coarse grid's cells. An eighth of sigma keeps within 0.4 of a code value,
    /// and a quarter of sigma within 1. Only 8-bit pictures hide that.
    QString cell() const
    {
        const Annotation* roughly = pass_.function.annotations.find("roughly");
        if (!roughly || kernel_.edge != Edge::Repeat)
            return "1";
        return QString(
                   "(%1) && lw_depth == 8 && lw_saved_depth == 8 && (%2) >= 8 ? max(floor((%2) / 8), 2) : 1")
            .arg(expressionIn(*roughly), expressionIn(said_));
    }

    /// Its body is no more than `return read(src, p);`, so grey stays grey.
    bool onlyReads() const
    {
        constexpr size_t tokensOfOneRead = 8;
        const Argument* input = pass_.find(Role::Input);
        return input && pass_.function.body.end - pass_.function.body.begin == tokensOfOneRead &&
               dependsOnlyOnPixelsAtItsPlace(kernel_, pass_);
    }

    QString standInText() const
    {
        QString text = readTextFile(":/kernels/prelude/separable.cl").text;
        if (cell() != u"1")
            text += '\n' + readTextFile(":/kernels/prelude/rough_gaussian.cl").text;
        return text.replace("$NAME", pass_.image)
            .replace("$WHEN", pass_.when ? '(' + joinTokens(pass_.when->tokens()) + ')' : "1")
            .replace("$TAPS", taps())
            .replace("$SIGMA", isGaussian() ? '(' + expressionIn(said_) + ')' : "0")
            .replace("$CELL", cell())
            .replace("$GRID_DEPTH", onlyReads() ? "16" : "float")
            .replace("$FINISHES", finish_ ? "!lw_inspected" : "0")
            .replace("$ONLY_READS", onlyReads() ? "1" : "0")
            .replace('$', pass_.image + standInJoint);
    }

    /// The author's arguments go by numbers in the template, so that no name can clash.
    QString nameOf(const Argument& argument)
    {
        const auto index = std::ranges::find(authors_, argument.name(), &Argument::name) - authors_.begin();
        if (size_t(index) == authors_.size())
            authors_.push_back(argument);
        return "lw_own" + QString::number(index);
    }

    QString callOf(const Pass& pass, QStringList& used)
    {
        QStringList given;
        for (const Argument& each : pass.arguments) {
            const bool isMade = each.role == Role::PassResult && each.name() == pass_.image;
            given << (each.role == Role::Position ? "lw_p" : isMade ? "lw_made" : nameOf(each));
            used << (given.last().startsWith("lw_own") ? QStringList(given.last()) : QStringList());
        }
        return pass.function.name + '(' + given.join(", ") + ')';
    }

    QString parametersFor(const QStringList& names) const
    {
        QStringList words;
        for (const QString& name : names) {
            const Argument& argument = authors_[name.mid(QStringView(u"lw_own").size()).toUInt()];
            words << ",";
            for (const Token& token : argument.variable.tokens.in(kernel_.tokens()))
                words << (token.text == argument.name() ? name : token.text);
        }
        return words.join(' ');
    }

    QStringList macros()
    {
        QStringList loading;
        QStringList finishing = isGaussian() ? QStringList() : QStringList(nameOf(weights()));
        QStringList all = {"LW_LOAD_CALL=" + callOf(pass_, loading),
                           "LW_FINISH_CALL=" + (finish_ ? callOf(*finish_, finishing) : "lw_c")};
        if (!isGaussian())
            all << "LW_WEIGHTS=" + finishing.front();
        QStringList both = loading + finishing;
        finishing.removeDuplicates();
        both.removeDuplicates();
        const auto readsAnother = [&](const Argument& each) {
            return each.type().kind == Type::Kind::Image && each.name() != pass_.image;
        };
        const auto flag = [](const char* name, int value) { return QString("%1=%2").arg(name).arg(value); };
        return all << "LW_LOAD_PARAMETERS=" + parametersFor(loading)
                   << "LW_LOAD_ARGUMENTS=" + (QStringList("") + loading).join(", ")
                   << "LW_FINISH_PARAMETERS=" + parametersFor(finishing)
                   << "LW_FINISH_ARGUMENTS=" + (QStringList("") + finishing).join(", ")
                   << "LW_ALL_PARAMETERS=" + parametersFor(both) << flag("LW_IS_GAUSSIAN", isGaussian())
                   << flag("LW_ONLY_READS", onlyReads()) << flag("LW_EDGE", int(kernel_.edge))
                   << flag("LW_FOLDS",
                           kernel_.edge == Edge::Zero || !dependsOnlyOnPixelsAtItsPlace(kernel_, pass_))
                   << flag("LW_FINISHES_ALONE",
                           finish_ && std::ranges::none_of(finish_->arguments, readsAnother));
    }

    void append(const Preprocessed& more)
    {
        Preprocessed& all = kernel_.preprocessed;
        for (Comment comment : more.comments) {
            comment.position += all.tokens.size();
            all.comments.push_back(comment);
        }
        all.tokens.insert(all.tokens.end(), more.tokens.begin(), more.tokens.end());
        all.files.insert(more.files);
    }

    Kernel& kernel_;
    size_t index_;
    const Pass pass_;
    const Annotation said_;
    /// `filter`, where it can run in the launch that sums the rows.
    std::optional<Pass> finish_;
    std::vector<Argument> authors_;
};

} // namespace

void expandSeparablePasses(Kernel& kernel, const PassReader& readPass)
{
    warnOfStrayAnnotations(kernel);
    if (std::ranges::none_of(kernel.passes, [](const Pass& each) {
            return each.function.annotations.has("roughly") || separabilityOf(each);
        }))
        return;
    const bool hasTrueReach = reachesOnlyByWeights(kernel);
    QString widest = "0";
    for (size_t index = 0; index < kernel.passes.size();) {
        const Pass& pass = kernel.passes[index];
        const Annotation* roughly = pass.function.annotations.find("roughly");
        if (roughly && !pass.function.annotations.has("gaussian"))
            throw SourceError(roughly->at, Tr::tr("@roughly is for a pass with @gaussian."));
        if (roughly && roughly->text.isEmpty())
            throw SourceError(roughly->at,
                              Tr::tr("@roughly takes a condition. For always, write '@roughly 1'."));
        if (!separabilityOf(pass)) {
            ++index;
            continue;
        }
        SeparableExpander expander(kernel, index);
        widest = QString("max(%1, floor((%2) / 2))").arg(widest, expander.taps());
        index += expander.expand(readPass);
    }
    if (hasTrueReach)
        kernel.trueReach = Expression::parse(widest, kernel.passes.back().function.at);
}

bool isStandIn(const Pass& pass)
{
    return pass.taps.has_value();
}

QString titleOf(const Pass& pass)
{
    return isStandIn(pass) ? QString(pass.function.name).replace(standInJoint, ": ").replace('_', ' ')
                           : pass.function.name;
}

} // namespace lw
