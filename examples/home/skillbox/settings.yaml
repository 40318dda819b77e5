skill-preferences:
  disabled:
    - legacy-deploy
  manual:
    - deploy # only when asked for by name
