### Conditions on numbers, and the facts about numbers that proofs use.

## How a subject, a verb and the rest make a clause

# A part that is empty leaves no gap.
clause-with-verb =
    { $order ->
        [bare] { $subject } { $rest }
       *[other] { $subject } { $verb } { $rest }
    }
clause-number = { $number }
clause-of-formula = { $subject }
clause-verb =
    { $verb ->
        [is]
            { $count ->
                [one] is
               *[other] are
            }
        [leaves]
            { $count ->
                [one] leaves
               *[other] leave
            }
        [lies]
            { $count ->
                [one] lies
               *[other] lie
            }
        [owns]
            { $count ->
                [one] holds
               *[other] hold
            }
       *[has]
            { $count ->
                [one] has
               *[other] have
            }
    }

## What follows the verb

said-even = even
said-odd = odd
said-to-move = to move
said-multiple =
    { $holds ->
        [yes]
            { $count ->
                [one] a multiple of { $modulus }
               *[other] multiples of { $modulus }
            }
       *[no]
            { $count ->
                [one] not a multiple of { $modulus }
               *[other] not multiples of { $modulus }
            }
    }
said-remainder = remainder { $rest } on division by { $modulus }
said-other-remainder = a remainder other than { $rest } on division by { $modulus }
said-same-remainder = the same remainder on division by { $modulus }
said-at-most = at most { $number }
said-at-least = at least { $number }
said-between = from { $low } to { $high }
said-not = not { $number }
said-of-form =
    { $holds ->
        [yes] of the form { $form }
       *[no] not of the form { $form }
    }
said-property =
    { $property ->
        [prime]
            { $holds ->
                [yes] a prime
               *[no] not a prime
            }
        [square]
            { $holds ->
                [yes] a square
               *[no] not a square
            }
        [power]
            { $holds ->
                [yes] 1 or a power of { $base }
               *[no] neither 1 nor a power of { $base }
            }
        [primepower]
            { $holds ->
                [yes] a prime power
               *[no] not a prime power
            }
       *[digit]
            { $holds ->
                [yes] a digit of { $base }
               *[no] not a digit of { $base }
            }
    }
said-in-sequence =
    { $holds ->
        [yes] a member of the sequence { $members },~…
       *[no] not a member of the sequence { $members },~…
    }
said-in-recurrence =
    { $holds ->
        [yes] in the sequence that grows from { $first } by the rule { $step }
       *[no] not in the sequence that grows from { $first } by the rule { $step }
    }
said-between-powers = strictly between { $low } and { $high }
said-between-members = strictly between { $term } and the member before it
said-one-of = exactly one of the numbers { $heaps }
said-changed = different
said-holding =
    { $parity ->
        [even] even holding
       *[odd] odd holding
    }
said-next-mover = the other player
said-parity-number =
    { $parity ->
        [even] an even number
       *[odd] an odd number
    }

## A condition among formulas

condition-first =
    { $holds ->
        [yes] it is the first move
       *[no] it is not the first move
    }
condition-property =
    { $property ->
        [prime]
            { $holds ->
                [yes] { $x } is a prime
               *[no] { $x } is not a prime
            }
        [square]
            { $holds ->
                [yes] { $x } is a square
               *[no] { $x } is not a square
            }
        [power]
            { $holds ->
                [yes] { $x } is 1 or a power of { $base }
               *[no] { $x } is neither 1 nor a power of { $base }
            }
        [primepower]
            { $holds ->
                [yes] { $x } is a prime power
               *[no] { $x } is not a prime power
            }
       *[digit]
            { $holds ->
                [yes] { $x } is a digit of { $base }
               *[no] { $x } is not a digit of { $base }
            }
    }
condition-divides =
    { $holds ->
        [yes] { $divisor } divides { $multiple }
       *[no] { $divisor } does not divide { $multiple }
    }
condition-not = not ({ $condition })

## A kind of number or position, as the object of "leave"

kind-even = an even number
kind-odd = an odd number
kind-multiple = a multiple of { $modulus }
kind-no-multiple = a number that is not a multiple of { $modulus }
kind-remainder = a number with remainder { $rests } on division by { $modulus }
kind-equal = two equal heaps
kind-all-even = an even number of { $items } in each heap
kind-all-multiples = a multiple of { $modulus } in each heap

## What the signs in a formula mean

glossary-function =
    { $function ->
        [digitsum] Here $s(x)$ is the sum of the digits of $x$.
        [xor] The sign $\oplus$ stands for the nim-sum: addition in binary without carrying.
        [valuation] Here $v_p(x)$ says how many times $x$ can be divided by $p$.
       *[other] { "" }
    }
glossary-remainder = Here $x \bmod y$ is the remainder of $x$ on division by $y$.
glossary-rounding = The brackets in $\lfloor x\rfloor$ mean rounding down.
glossary-sequence = In the sequence that begins with { $start }, each number $x$ is followed by { $next }.
glossary-greatest = Here $g(x)$ is the greatest of the numbers { $members },~… that is at most $x$.
glossary-greatest-member = Here $g(x)$ is the greatest member of this sequence that is at most $x$.
glossary-rank-table = For the remainders 0 to { $last } of { $x } on division by { $period }, the number $r_{ "{" }{ $x }{ "}" }$ is { $ranks }.
glossary-exponent = Here { $k } is a whole number from 0 up.

## Facts about numbers, each with its reason

lemma-fact =
    { $lemma ->
        [prime_multiple] No prime is a multiple of { $modulus }, since such a multiple has more than two divisors.
        [prime_power_multiple] No prime power is a multiple of { $modulus }, since it cannot have both { $a } and { $b } as factors.
        [power_multiple] No power of { $a } is a multiple of { $modulus }, since it lacks the prime factor { $b }.
        [odd_divisor] A divisor of an odd number is odd, since every multiple of an even number is even.
        [divisor_factor] If a divisor of a number is a multiple of { $modulus }, then so is the number.
        [last_digit] The remainder of a number on division by 10 is its last digit.
        [range] A digit is at most 9.
        [prime_factor] The only prime that is a multiple of { $modulus } is { $modulus } itself.
        [square_residues] A square leaves remainder { $residues } on division by { $modulus }, as squaring each remainder shows.
        [power_base] Every power of { $a } other than 1 is a multiple of { $modulus }.
        [power_residues] A power of { $a } other than 1 leaves remainder { $residues } on division by { $modulus }; multiply by { $a } until the remainders repeat.
        [digit_sum] A number and its digit sum leave the same remainder on division by 9, since every power of 10 leaves 1.
        [common_factor] The greatest common divisor of some numbers is a multiple of { $modulus } exactly when all of them are.
        [product_factor] Since { $modulus } is a prime, it divides a product exactly when it divides one of the factors.
        [nim_sum] If a nim-sum is not 0, look at the highest binary place in which it has a 1. One of the numbers has a 1 there too. The nim-sum of the others agrees with that number in all higher places and has a 0 there, so it is smaller. Lowering the number to this value makes the nim-sum 0.
        [valuation] Multiplying a number by { $modulus } adds 1 to the number of times that { $modulus } divides it.
        [even_power] Every power of { $a } other than 1 is even.
        [common_divisor] A common divisor of two numbers divides their difference.
        [even_part] In binary, $2^{ "{" }v_2(x){ "}" }$ is the value of the lowest 1 of $x$, and no divisor of $x$ has a higher one. Taking that value from $x$ removes this 1. Taking a number whose lowest 1 lies further right gives the result that same lowest 1.
        [nim_sum_size] A nim-sum is never greater than the ordinary sum, since it only drops the carries.
        [period_factor] The divisor is a multiple of { $modulus }, so a number and its remainder differ by a multiple of { $modulus }.
       *[common_even] Numbers have the common divisor 2 exactly when all of them are even.
    }
lemma-single-cases = Note that { $facts }.
