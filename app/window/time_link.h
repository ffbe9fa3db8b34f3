#pragma once

#include "app/window/player.h"
#include "app/window/window_actions.h"

namespace lw {

class ParameterPanel;
class TimeBar;

/// Connects a player with its bar, its actions and the parameters' keyframe buttons.
class TimeLink : public QObject {
    Q_OBJECT

public:
    TimeLink(Document& document, Player& player, const WindowActions& actions, TimeBar& bar,
             ParameterPanel& parameters);

private:
    void connectActions();
    void showPlayer();
    void showKeys();
    QString placeInWords() const;

    Document& document_;
    Player& player_;
    const WindowActions& actions_;
    TimeBar& bar_;
    ParameterPanel& parameters_;
    bool showsPause_ = false;
};

} // namespace lw
