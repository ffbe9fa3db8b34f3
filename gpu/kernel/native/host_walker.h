#pragma once

#include "gpu/kernel/native/host_run.h"

namespace lw {

/// Goes by tokens, since host code is any C++. A variable that it may have seen changed is not known.
class HostWalker {
public:
    explicit HostWalker(const Kernel& kernel) : kernel_(kernel), tokens_(kernel.tokens()), variables_(kernel)
    {
    }

    HostRun follow();

private:
    // host_run.cpp
    void statements(TokenRange range, bool areCases = false);
    /// Returns where the next one starts.
    size_t statement(TokenRange range);
    void loop(TokenRange range);
    /// Of the statement that the range starts with.
    size_t endOf(TokenRange range, int depth = 0) const;
    /// Code that may run or not.
    void perhaps(TokenRange range, const std::function<void()>& walk);
    void simpleStatement(TokenRange range);
    /// The token of the name that it declares first, if it is a declaration.
    std::optional<size_t> declaredName(TokenRange range) const;
    void declare(TokenRange type, TokenRange declarator);
    void define(TokenRange type, size_t name, HostValue value);
    bool assign(TokenRange target, const HostValue& value);
    bool isSpent();

    // host_calls.cpp
    /// Makes the calls and launches in an expression, and forgets what it changes.
    void effects(TokenRange range);
    size_t launch(size_t name, size_t chevrons, size_t limit);
    QString templateArgumentsOf(const Declaration& kernel, TokenRange given,
                                const std::vector<HostValue>& arguments);
    void call(size_t name, TokenRange templateArguments, const std::vector<TokenRange>& arguments);
    void enter(const Declaration& function, TokenRange templateArguments,
               const std::vector<TokenRange>& arguments);
    bool callToolkit(const QString& name, const std::vector<TokenRange>& arguments);
    /// That of `x`, `&x` or `(void**)&x`; null for any other expression.
    HostVariables::Entry* variableIn(TokenRange argument);
    void noteDeviceVariable(const QString& name, const HostValue& value);

    const Kernel& kernel_;
    const Tokens& tokens_;
    HostVariables variables_;
    HostRun run_;
    QMultiHash<QString, const Declaration*> functions_;
    /// Descriptions that the file fills in, though it may leave making the texture to another.
    std::vector<HostValue> descriptions_;
    /// The variables that kernels have been given.
    QSet<QString> launched_;
    /// The innermost code of this function that may not run; empty for none.
    TokenRange condition_;
    int branch_ = 0;
    int lastBranch_ = 0;
    int depth_ = 0;
    qint64 work_ = 0;
    bool isInLoop_ = false;
    bool isInMain_ = false;
    /// It only learns what the code changes.
    bool isRehearsal_ = false;
    bool hasOtherWork_ = false;
};

} // namespace lw
