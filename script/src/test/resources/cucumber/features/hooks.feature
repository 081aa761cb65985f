@traced
Feature: Hooks

  Scenario: Order
    When a step passes
    And a step fails
    And a step passes

  @quiet
  Scenario: Undefined
    When nobody defined this

  Scenario Outline: <hook>
    When a step passes

    @before-fails
    Examples:
      | hook         |
      | before-fails |

    @before-skips
    Examples:
      | hook         |
      | before-skips |

    @before-pends
    Examples:
      | hook         |
      | before-pends |

    @after-fails
    Examples:
      | hook        |
      | after-fails |

    @after-skips
    Examples:
      | hook        |
      | after-skips |

    @before-step-fails
    Examples:
      | hook              |
      | before-step-fails |

    @before-step-skips
    Examples:
      | hook              |
      | before-step-skips |

    @after-step-fails
    Examples:
      | hook             |
      | after-step-fails |
