local Order = {}
Order.__index = Order

function Order:total() return self.price * self.count end

local function make_orders(count, state)
  local orders = {}
  while #orders < count do
    state = (state * 48271) % 2147483647
    local order = {customer = "customer" .. state % 20, price = state % 997, count = state % 7}
    orders[#orders + 1] = setmetatable(order, Order)
  end
  return orders
end

local function sort_by_price(orders)
  for i = 2, #orders do
    local order, at = orders[i], i
    while at > 1 and orders[at - 1].price > order.price do
      orders[at] = orders[at - 1]
      at = at - 1
    end
    orders[at] = order
  end
end

local function totals_by_customer(orders)
  local totals = {}
  for _, order in ipairs(orders) do
    totals[order.customer] = (totals[order.customer] or 0) + order:total()
  end
  return totals
end

return function(n)
  local checksum = 0
  for seed = 1, n do
    local orders = make_orders(40, seed)
    sort_by_price(orders)
    checksum = checksum + orders[21].price
    for customer, total in pairs(totals_by_customer(orders)) do
      checksum = checksum + #customer * total
    end
  end
  return checksum
end
