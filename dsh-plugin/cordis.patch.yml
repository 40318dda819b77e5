- insert:
    - id: skillbox
      name: dsh-skillbox
